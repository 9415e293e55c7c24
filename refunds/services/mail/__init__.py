"""E-mail as a way into a conversation.

A channel needs two things: a way in, which gives `receive` the customer's words (letters.py), and a way out,
which sends the events that the customer has not seen (replies.py). The agent and the desk know only events.
"""
