import json

import pytest

from mmsar.errors import InputError
from mmsar.geometry import to_upright
from mmsar.io import read_coco, read_dota, read_voc

CLASSES = ['Cargo', 'Light boat']
CLEAN = '1.5 2 9 2 9 6 1.5 6 Light boat 0\n'


@pytest.mark.parametrize(
    'text',
    [
        CLEAN,
        '\ufeff' + CLEAN,
        'imagesource:GF3\r\ngsd:1.0\r\n\r\n' + CLEAN.replace('\n', ' \r\n\r\n'),
        CLEAN.replace(' ', '\t'),
        CLEAN.replace(' 0\n', ''),
        CLEAN.replace('Light boat 0', 'LIGHT  Boat 1'),
        '1.5 6 9 6 9 2 1.5 2 Light boat',
        '1.5 2 9 2 1.5 6 9 6 Light boat',
    ],
)
def test_dota_as_people_save_it(tmp_path, text):
    (tmp_path / 'a.txt').write_bytes(text.encode())
    labels = read_dota(tmp_path / 'a.txt', CLASSES)
    assert (to_upright(labels.polygons).tolist(), labels.classes.tolist(), labels.areas.tolist()) == (
        [[1.5, 2, 9, 6]],
        [1],
        [30],
    )


@pytest.mark.parametrize(
    ('line', 'cause'),
    [
        (CLEAN.replace('Light', 'Dark'), 'Dark boat'),
        (CLEAN.replace('9', 'nan'), 'not finite'),
        ('0 0.5 0.5 0.1 0.1', 'eight coordinates'),
        (CLEAN.replace('.', ','), '1,5'),
    ],
)
def test_bad_dota_line_is_named(tmp_path, line, cause):
    (tmp_path / 'a.txt').write_text(CLEAN + line)
    with pytest.raises(InputError, match=rf'a\.txt, line 2: .*{cause}'):
        read_dota(tmp_path / 'a.txt', CLASSES)


def test_empty_dota_file_is_a_background_image(tmp_path):
    (tmp_path / 'a.txt').touch()
    assert read_dota(tmp_path / 'a.txt', CLASSES).polygons.shape == (0, 4, 2)


def test_voc_keeps_fractions_and_trusts_corners(tmp_path):
    corners = ''.join(
        f'<{tag}>{value}</{tag}>' for tag, value in dict(x1=1, y1=2, x2=5, y2=2, x3=5, y3=9, x4=1, y4=9).items()
    )
    (tmp_path / 'a.xml').write_text(
        '<annotation><object><name> cargo</name><bndbox><xmin>1.5</xmin><ymin>2</ymin>'
        '<xmax>9</xmax><ymax>6</ymax></bndbox></object>'
        f'<object><name>Cargo</name><rotated_bndbox><rotated_bbox_w>99</rotated_bbox_w>{corners}</rotated_bndbox></object></annotation>'
    )
    assert to_upright(read_voc(tmp_path / 'a.xml', CLASSES).polygons).tolist() == [[1.5, 2, 9, 6], [1, 2, 5, 9]]


def test_coco_classes_go_by_name(tmp_path):
    content = dict(
        categories=[dict(id=0, name='light boat'), dict(id=7, name='CARGO')],
        images=[dict(id=0, file_name='a.jpg'), dict(id=1, file_name='empty.jpg')],
        annotations=[dict(id=0, image_id=0, category_id=0, bbox=[1.5, 2, 7.5, 4], area=21)],
    )
    (tmp_path / 'a.json').write_text(json.dumps(content))
    images = read_coco(tmp_path / 'a.json', CLASSES)
    assert (
        to_upright(images['a.jpg'].polygons).tolist(),
        images['a.jpg'].classes.tolist(),
        images['a.jpg'].areas.tolist(),
    ) == ([[1.5, 2, 9, 6]], [1], [21])
    assert len(images['empty.jpg'].classes) == 0


@pytest.mark.parametrize(
    ('read', 'content'),
    [
        (read_dota, '0 0 9 0 9 9 0 9 ship\n' * 5001),
        (read_dota, ' ' * 2**24 + '\n'),
        (read_voc, '<annotation>' + '<object/>' * 5001 + '</annotation>'),
    ],
    ids=['lines', 'bytes', 'objects'],
)
def test_labels_past_a_limit_are_refused(tmp_path, read, content):
    (tmp_path / 'huge').write_text(content)
    with pytest.raises(InputError, match=r'huge.*limit'):
        read(tmp_path / 'huge', ['ship'])
