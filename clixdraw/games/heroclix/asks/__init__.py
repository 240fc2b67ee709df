"""Each question's keys, rule, words and picture, joined. A board loads only those it asks."""
