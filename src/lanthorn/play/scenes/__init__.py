"""Scenes: what the table is looking at. A map is a scene that takes tokens, and can be covered."""

from lanthorn.play.scenes.scene import Scene, current_scene, open_scene, scene_of

__all__ = ["Scene", "current_scene", "open_scene", "scene_of"]
