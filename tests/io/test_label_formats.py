"""Properties that hold across the label formats."""

import json

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mmsar.errors import InputError
from mmsar.geometry import from_rotated, polygon_iou
from mmsar.io import read_coco, read_dota, read_predictions, read_voc, read_yolo

CLASSES, SHAPE = ['油轮', 'Ship 2'], (200, 300)
reusing_tmp_path = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)


def as_dota(polygons, classes):
    return '\n'.join(
        ' '.join([*map(repr, polygon.ravel().tolist()), CLASSES[index]])
        for polygon, index in zip(polygons, classes, strict=True)
    )


def as_yolo(polygons, classes):
    return '\n'.join(
        ' '.join(map(repr, [index, *(polygon / SHAPE[::-1]).ravel().tolist()]))
        for polygon, index in zip(polygons, classes, strict=True)
    )


def as_voc(polygons, classes):
    def one(polygon, index):
        corners = ''.join(f'<x{n}>{x}</x{n}><y{n}>{y}</y{n}>' for n, (x, y) in enumerate(polygon.tolist(), 1))
        return f'<object><name>{CLASSES[index]}</name><rotated_bndbox>{corners}</rotated_bndbox></object>'

    return f'<annotation>{"".join(map(one, polygons, classes))}</annotation>'


def as_coco(polygons, classes):
    annotations = [
        dict(image_id=0, category_id=9 - index, segmentation=[polygon.ravel().tolist()])
        for polygon, index in zip(polygons, classes, strict=True)
    ]
    categories = [dict(id=8, name=CLASSES[1]), dict(id=9, name=CLASSES[0])]
    return json.dumps(dict(images=[dict(id=0, file_name='a.png')], categories=categories, annotations=annotations))


def as_predictions(polygons, classes):
    return json.dumps(
        [
            dict(image='a.png', label=CLASSES[index], score=0.5, polygon=polygon.tolist())
            for polygon, index in zip(polygons, classes, strict=True)
        ]
    )


FORMATS = dict(
    dota=(as_dota, lambda path: [read_dota(path, CLASSES)]),
    yolo=(as_yolo, lambda path: [read_yolo(path, CLASSES, SHAPE)]),
    voc=(as_voc, lambda path: [read_voc(path, CLASSES)]),
    coco=(as_coco, lambda path: list(read_coco(path, CLASSES, oriented=True).values())),
    predictions=(as_predictions, lambda path: list(read_predictions(path, ['a.png'], CLASSES).values())),
)
ships = st.lists(
    st.tuples(
        st.floats(0, 300), st.floats(0, 200), st.floats(2, 90), st.floats(2, 90), st.floats(-4, 4), st.integers(0, 1)
    ),
    max_size=4,
)


@pytest.mark.parametrize('form', FORMATS)
@settings(reusing_tmp_path, max_examples=40)
@given(
    ships=ships,
    order=st.permutations(range(4)),
    bom=st.booleans(),
    newline=st.sampled_from(['\n', '\r\n', '\r', ' \n\n']),
)
def test_the_boxes_written_are_the_boxes_read(tmp_path, form, ships, order, bom, newline):
    polygons, classes = from_rotated(np.reshape(ships, (-1, 6))[:, :5]), [ship[5] for ship in ships]
    write, read = FORMATS[form]
    (tmp_path / 'a').write_bytes(('\ufeff' * bom + write(polygons[:, order], classes).replace('\n', newline)).encode())
    (labels,) = read(tmp_path / 'a')
    assert labels.classes.tolist() == classes
    np.testing.assert_allclose(np.sort(labels.polygons, 1), np.sort(polygons, 1), atol=1e-9)
    np.testing.assert_allclose(polygon_iou(labels.polygons, labels.polygons).diagonal(), 1)


PIECES = [
    b'',
    b'nan',
    b'-1',
    b'1e999',
    b'9' * 400,
    b'null',
    b'[]',
    b'{}',
    b'"',
    b'"x"',
    b' ',
    b'\n',
    b',',
    b'<',
    b'\xff',
    b'\0',
    b'true',
]


@pytest.mark.parametrize('form', FORMATS)
@reusing_tmp_path
@given(
    edits=st.lists(
        st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(PIECES) | st.binary(max_size=4)),
        min_size=1,
        max_size=3,
    )
)
def test_a_damaged_file_gives_sound_boxes_or_an_error_that_names_it(tmp_path, form, edits):
    write, read = FORMATS[form]
    content = write(from_rotated(np.array([[50, 60, 30, 10, 0], [90, 90, 20, 8, 0.0]])), [0, 1]).encode()
    for place, length, piece in edits:
        start = int(place * len(content))
        content = content[:start] + piece + content[start + length :]
    (tmp_path / 'damaged').write_bytes(content)
    try:
        images = read(tmp_path / 'damaged')
    except InputError as error:
        assert 'damaged' in str(error)
    else:
        for labels in images:
            assert labels.polygons.shape == (len(labels.classes), 4, 2)
            assert np.isfinite(labels.polygons).all()
            assert set(labels.classes) <= {0, 1}


@pytest.mark.parametrize(
    ('line', 'cause'),
    [
        ('2 .5 .5 .1 .1', 'from 0 to 1'),
        ('0 50 50 10 10', 'pixels'),
        ('0 .5 .5 -.1 .1', 'negative'),
        ('0 .5 .5 .1 .1 .9', '6 fields'),
    ],
)
def test_bad_yolo_line_is_named(tmp_path, line, cause):
    (tmp_path / 'a.txt').write_text('\n' + line)
    with pytest.raises(InputError, match=rf'a\.txt, line 2: .*{cause}'):
        read_yolo(tmp_path / 'a.txt', CLASSES, SHAPE)
