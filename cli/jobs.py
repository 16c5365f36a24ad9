"""monet-ov batch and eval"""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from monet_ov.cli.flags import AsJson, Limit, ModelFolder, Shared, with_shared_flags
from monet_ov.cli.printing import print_json, print_table, say

if TYPE_CHECKING:
    from monet_ov.jobs.runner import Worker


def _worker(model: Path, shared: Shared) -> "Worker":
    from monet_ov.jobs.runner import Worker

    return Worker(model.expanduser().absolute(), shared.device, shared.exact, shared.options)


@with_shared_flags
def batch(
    shared: Shared,
    model: ModelFolder,
    source: Annotated[
        Path, typer.Argument(metavar="IN.jsonl", help="Rows of id, prompt and images, or id and messages.")
    ],
    output: Annotated[Path, typer.Argument(metavar="OUT.jsonl", help="Rows that it already holds are skipped.")],
    limit: Limit = None,
    ray: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on a Ray cluster, or on local.")] = None,
    workers: Annotated[int, typer.Option(min=1, help="Models that Ray runs at once.")] = 2,
) -> None:
    """Answer every row of a JSON Lines file. Safe to stop and start again."""
    from monet_ov.jobs.batch import run_batch

    summary = run_batch(_worker(model, shared), source, output, limit, ray, workers)
    say(f"{summary.rows} rows in {output}: {summary.failed} failed, {summary.cut_off} cut off.")


@with_shared_flags
def evaluate(
    shared: Shared,
    model: ModelFolder,
    dataset: Annotated[Path, typer.Argument(help="A multiple-choice set in VLMEvalKit's TSV form.")],
    limit: Limit = None,
    output: Annotated[Path | None, typer.Option(help="Keep each row's reply here, and resume from it.")] = None,
    as_json: AsJson = False,
) -> None:
    """Score the model on a multiple-choice set."""
    from monet_ov.jobs.evaluation import evaluate

    if output is None:
        say("Without --output, the replies are not kept and a stopped run starts over.")
    with TemporaryDirectory() as temporary:
        scores = evaluate(_worker(model, shared), dataset, output or Path(temporary, "rows.jsonl"), limit)
    if as_json:
        print_json(scores)
        return
    groups = [*scores["categories"].items(), ("overall", scores)]
    rows = [(name, group["total"], group["correct"], f"{group['accuracy']:.1%}") for name, group in groups]
    print_table([("Category", "Rows", "Correct", "Accuracy"), *rows])
    print(
        f"{scores['unparsed']} unparsed, {scores['failed']} failed, {scores['cut_off']} cut off; "
        f"{scores['latent_share']:.1%} of the replies had a latent span."
    )
