"""Boxes on the page, each as [left, top, right, bottom]."""


def overlap(one, other, slack=0.1):
    across = min(one[2], other[2]) - max(one[0], other[0])
    down = min(one[3], other[3]) - max(one[1], other[1])
    return min(across, down) > slack


def middle(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
