import base64
import json

import numpy as np
import pytest

from ridley.contract.errors import RidleyError
from ridley.contract.pictures import to_jpeg
from ridley.vision.album import MOST_PICTURES, keep_picture
from ridley.vision.painter import commission, things_named_in
from support.servers import canned_server

GREY = np.full((64, 64, 3), 128, np.uint8)


def test_the_built_in_painter_draws_what_the_dream_names(models):
    drawn = things_named_in("I dream of a penguin that rides a bicycle.")
    assert {"\N{PENGUIN}", "\N{BICYCLE}"} <= set(drawn)


def test_an_image_server_paints_it_and_a_link_is_not_followed():
    painted = {"data": [{"b64_json": base64.b64encode(to_jpeg(GREY)).decode()}]}
    linked = {"data": [{"url": "/picture.png"}]}
    with canned_server(*((200, json.dumps(each)) for each in (painted, linked))) as (url, requests):
        assert commission('a "grey" sea', url, "brush").mean() == pytest.approx(128, abs=2)
        with pytest.raises(RidleyError, match="did not answer with a picture"):
            commission("a hill", url, "")
    path, asked = requests[0]
    assert path == "/v1/images/generations"
    assert (asked["prompt"], asked["model"]) == ('a "grey" sea', "brush")


def test_only_the_latest_pictures_are_kept(tmp_path):
    for minute in range(MOST_PICTURES + 5):
        keep_picture(tmp_path, GREY, 1.8e9 + 60 * minute)
    assert len(list(tmp_path.iterdir())) == MOST_PICTURES
