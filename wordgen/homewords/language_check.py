"""Noticing that a dictionary is in another language of the same alphabet."""

from statistics import fmean

from wordgen.words.dictionary import Dictionary
from wordgen.words.frequency import has_frequencies, zipf
from wordgen.words.guessing import likely_languages
from wordgen.words.reading.language import is_english

_SAMPLE = 300  # entries; a shorter list is not judged
_CLEAR_LEAD = 1.4  # times the mean Zipf value


def likelier_language(dictionary: Dictionary) -> str | None:
    """A language that fits both its letters and its words clearly better than its own."""
    entries, own = dictionary.entries, dictionary.lang
    if len(entries) < _SAMPLE or not has_frequencies(own):
        return None
    texts = [entry.text for entry in entries[:: len(entries) // _SAMPLE]]
    if own == "en" and is_english(texts, 0.5):
        return None
    best = next(iter(likely_languages("".join(texts))), own)
    if best == own:
        return None
    theirs, ours = (fmean(zipf(text, code) for text in texts) for code in (best, own))
    return best if theirs > _CLEAR_LEAD * ours else None
