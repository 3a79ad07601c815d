"""Making a product from its spec: the one road that every front end takes."""

import random
from collections.abc import Iterator
from contextlib import AbstractContextManager
from functools import partial
from typing import Any, NamedTuple

from wordgen.products.job import Job
from wordgen.products.options import Seeded
from wordgen.products.product import Product, SpecType
from wordgen.products.remedies import only_working_remedies, try_out
from wordgen.support.output import File
from wordgen.support.spec import Spec


class Made(NamedTuple):
    product: Product[Any, Any]
    run: Any
    files: Iterator[File]  # each drawn when it is asked for, so this too may raise WordgenError


def produce(product: Product[Any, Any], spec: Spec, job: Job) -> Made:
    """Make the run. Any error offers only remedies that have been seen to work."""
    spec = with_seed(spec)
    job.warnings += spec.ignored()

    def files() -> Iterator[File]:
        with checking_remedies(product, spec):
            yield from product.files(run, job)

    with checking_remedies(product, spec):
        run = product.make(spec, job)
    return Made(product, run, files())


def checking_remedies(product: Product[Any, Any], spec: Spec) -> AbstractContextManager[None]:
    return only_working_remedies(
        spec, lambda changed: try_out(product, partial(product.make, changed))
    )


def with_seed(spec: SpecType) -> SpecType:
    if isinstance(spec, Seeded) and spec.seed is None:
        return spec.with_values(seed=random.randrange(10**6))
    return spec
