"""Changing one puzzle of a book."""

from msgspec.structs import replace

from wordgen.products.book.lists import with_theme_picture
from wordgen.products.editor import Editor
from wordgen.products.redraw import Edit
from wordgen.products.word_pictures import stored_picture


class BookEditor(Editor):
    def with_new_words(self, edit: Edit) -> str:
        """Another list brings its own picture and fact."""
        if not edit.new_words:
            word_list = with_theme_picture(self._list(edit))
            picture = stored_picture(word_list.picture, self.run.files)
            self.puzzle = replace(self.puzzle, picture=picture, fact=word_list.fact)
        return super().with_new_words(edit)
