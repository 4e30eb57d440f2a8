"""Ship detection in SAR images. Importing this package is cheap: the MM libraries load with its parts."""

__version__ = '0.1.0'
