"""Plots and pictures."""

from .pictures import draw_boxes, side_by_side
from .plots import plot_confusion, plot_history, plot_pr_curves

__all__ = ['draw_boxes', 'plot_confusion', 'plot_history', 'plot_pr_curves', 'side_by_side']
