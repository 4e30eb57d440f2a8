"""Running a trained model: fusing, export and runtimes. Only the modules that need torch import it."""
