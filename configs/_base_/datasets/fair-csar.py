# All 22 classes, ships or not, as its published results have them.
_base_ = 'folder.py'

_dataset = dict(
    data_root='data/FAIR-CSAR',
    suffixes=['.mat'],
    label_folder='Annotations',
    metainfo=dict(
        classes=[
            *['Bulk_Carrier', 'Container_Ship', 'General_Cargo_Ship', 'Motion_Defocusing_Ship', 'Oil_Tanker'],
            *['Other_Ship', 'Warship', 'Bridge', 'Tank', 'Tower_Crane'],
            *['Airbus_A220', 'Airbus_A320', 'Airbus_A330', 'Airfreighter', 'Boeing737', 'Boeing747', 'Boeing767'],
            *['Boeing777', 'Fokker-50', 'Gulfstream', 'Helicopter', 'Other_Aircraft'],
        ]
    ),
)
train_dataloader = dict(batch_size=2, dataset=dict(_dataset, adjust=dict(CMosaic=dict(size=1024))))
val_dataloader = dict(dataset=_dataset)
test_dataloader = dict(dataset=_dataset)
del _dataset
