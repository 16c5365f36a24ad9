"""The chat's prompt on a terminal: editing, history and completion. A paste is one message, whatever its lines."""

import sys
from collections.abc import Iterable, Iterator

from platformdirs import user_state_path
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter, WordCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.output import create_output


class CommandCompleter(Completer):
    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        command, space, path = document.text_before_cursor.partition(" ")
        if command == "/image" and space:
            return PathCompleter(expanduser=True).get_completions(Document(path), complete_event)
        return WordCompleter(["/image", "/reset", "/exit"], sentence=True).get_completions(document, complete_event)


def edited_messages() -> Iterator[str]:
    keys = KeyBindings()
    keys.add("escape", "enter")(lambda event: event.current_buffer.insert_text("\n"))
    editor: PromptSession[str] = PromptSession(
        "> ",
        history=_history(),
        completer=CommandCompleter(),
        complete_while_typing=False,
        key_bindings=keys,
        output=create_output(sys.stderr),
    )
    while True:
        try:
            yield editor.prompt().strip()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _history() -> History:
    try:
        path = user_state_path("monet-ov", appauthor=False, ensure_exists=True) / "chat_history"
        path.touch(mode=0o600)
    except OSError:  # a read-only home
        return InMemoryHistory()
    return FileHistory(path)
