"""Layouts that belong to no program: what people type, and what their own scripts save."""
