"""A job from options to files. This is the only code that calls the stages, and `build.make` has their order."""
