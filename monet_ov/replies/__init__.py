"""From the text of a reply to answers, boxes, actions and pictures."""
