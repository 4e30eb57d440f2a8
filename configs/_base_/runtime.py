default_scope = 'mmsar'
custom_imports = dict(imports=['mmsar.registry'])
runner_type = 'mmsar.SARRunner'

default_hooks = dict(
    logger=dict(type='LoggerHook', interval=50),
    progress=dict(type='ProgressHook'),
    checkpoint=dict(type='SafeCheckpointHook', interval=1, save_best='AP'),
)
env_cfg = dict(dist_cfg=dict(backend='nccl'))
randomness = dict(seed=0, diff_rank_seed=True)

val_cfg = dict(type='ValLoop')
test_cfg = dict(type='TestLoop')
