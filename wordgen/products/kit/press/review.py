"""Refusing a template that a factory could not make, and what to tell the user about the rest."""

from wordgen.products.job import Job
from wordgen.products.kit.pages.plan import Kit
from wordgen.products.kit.press.box import LOGO_BOX
from wordgen.products.kit.press.files import boxed_game
from wordgen.products.kit.press.plan import (
    DIE_GAP,
    LEAST_TOKEN,
    LEAST_WALL,
    MARGIN,
    WELL_PLAY,
    BoxedGame,
    polygon,
)
from wordgen.products.kit.spec import MOST_GAMES, KitSpec
from wordgen.render.geometry import Edges
from wordgen.render.units import MM, millimetres
from wordgen.support.errors import WordgenError

_OTHER_TEMPLATE = [{"template": "default"}, {"press": None}]


def review(kit: Kit, spec: KitSpec, job: Job) -> None:
    if spec.games > MOST_GAMES:
        raise WordgenError(
            "too-many-games",
            "a box holds up to {most} games, and the deck has {games}.",
            field="games",
            remedies=[{"games": 20}],
            most=MOST_GAMES,
            games=spec.games,
        )
    game = boxed_game(kit, spec)
    _check_template(game)
    if spec.bleed < MARGIN - 1e-6:
        text = "factories ask for 3 mm of bleed, and {@bleed} is {bleed}."
        job.warn("little-bleed", text, field="bleed", bleed=millimetres(spec.bleed))
    if spec.ink_saver:
        job.note("no-effect", "a factory's parts stay in colour.", field="ink_saver")
    art, side = kit.look.art, game.outside["box-lid"][0] + 2 * MARGIN
    for logo in dict.fromkeys(filter(None, (art.logo, art.logo_on_dark))):
        job.warnings += logo.warnings(*LOGO_BOX)
    job.warnings += art.cover.warnings(side, side, fill=True) if art.cover else ()
    for picture in dict.fromkeys(filter(None, (art.logo, art.logo_on_dark, art.cover))):
        job.notes += picture.press_notes()


def _check_template(game: BoxedGame) -> None:
    template = game.kit.template
    if game.marker < LEAST_TOKEN - 1e-6:
        raise WordgenError(
            "markers-too-small",
            "a factory's smallest marker is {token}, which needs a `field.pitch` of {pitch}.",
            field="template",
            remedies=_OTHER_TEMPLATE,
            token=millimetres(LEAST_TOKEN),
            pitch=millimetres(LEAST_TOKEN + WELL_PLAY + LEAST_WALL),
        )
    if len(template.holes) < 2:
        raise WordgenError(
            "too-few-holes",
            "the board needs two or more `holes` in the template to keep it in line.",
            field="template",
            remedies=_OTHER_TEMPLATE,
        )
    for piece in game.contents:
        if piece.punchboard and Edges(list(map(polygon, piece.cuts)), DIE_GAP - 0.1 * MM).crowded():
            raise WordgenError(
                "dies-too-close",
                "with this template, two cuts of the {part} are under {gap} apart. Move its "
                "`holes` apart, or widen its `rim`.",
                field="template",
                remedies=_OTHER_TEMPLATE,
                part=piece.kind,
                gap=millimetres(DIE_GAP),
            )
