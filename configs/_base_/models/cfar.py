model = dict(type='mmsar.CFARDetector', data_preprocessor=dict(type='mmsar.SARDataPreprocessor', view='amplitude'))
