"""The medals: an emblem in relief on a brass-rimmed enamel disc."""
