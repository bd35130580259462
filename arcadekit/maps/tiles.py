"""Stands in until arcadekit/__init__.py names `objects`."""

from arcadekit.maps.objects import MapObject as MapObject
