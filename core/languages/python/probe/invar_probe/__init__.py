"""The part of Invar that runs in the reviewed project's interpreter."""
