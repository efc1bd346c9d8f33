package toybench.editors.frame;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import toybench.editors.document.History;
import toybench.engine.BadInputException;
import toybench.engine.prove.Verdict;
import toybench.engine.run.Replay;

/** The commands that every editor has, with their keys. */
public final class UsualCommands {
  private UsualCommands() {}

  /** The Edit menu. {@code nothingToPaste} is run if the clipboard holds nothing of use. */
  public static List<List<Command>> editing(
      History<?> history, TextEditing editing, Runnable nothingToPaste) {
    Runnable copy =
        () -> {
          ClipboardContent text = new ClipboardContent();
          text.putString(editing.copyText());
          Clipboard.getSystemClipboard().setContent(text);
        };
    Runnable cut =
        () -> {
          copy.run();
          editing.delete();
        };
    return List.of(
        List.of(
            Command.of("undo", () -> editing.travel(history::undo), "Shortcut+Z")
                .about(history::nextUndo),
            Command.of(
                    "redo", () -> editing.travel(history::redo), "Shortcut+Y", "Shortcut+Shift+Z")
                .about(history::nextRedo)),
        List.of(
            Command.of("cut", cut, "Shortcut+X").enabledIf(editing::hasSelection),
            Command.of("copy", copy, "Shortcut+C").enabledIf(editing::hasSelection),
            Command.of("paste", () -> paste(editing, nothingToPaste), "Shortcut+V"),
            Command.of("duplicate", editing::duplicate, "Shortcut+D")
                .enabledIf(editing::hasSelection),
            Command.of("delete", editing::delete, "Delete", "Backspace")
                .enabledIf(editing::hasSelection)),
        List.of(Command.of("selectAll", editing::selectAll, "Shortcut+A")));
  }

  /** {@code zoom} is given 1 for a step in, and -1 for a step out. */
  public static List<Command> zooming(IntConsumer zoom, Runnable fit) {
    return List.of(
        Command.of(
            "zoomIn",
            () -> zoom.accept(1),
            "Shortcut+Equals",
            "Shortcut+Add",
            "Shortcut+Plus",
            "Shortcut+Shift+Equals"),
        Command.of("zoomOut", () -> zoom.accept(-1), "Shortcut+Minus", "Shortcut+Subtract"),
        Command.of("fit", fit, "Shortcut+0"));
  }

  public static List<Command> proving(Proving<?> proving, Runnable prove, Consumer<Replay> watch) {
    return List.of(
        Command.of("prove", prove, "F6"),
        Command.of(
                "watch",
                () -> proving.proof().map(Verdict.Proof::replay).ifPresent(watch),
                "Shift+F6")
            .enabledIf(() -> proving.proof().isPresent()));
  }

  private static void paste(TextEditing editing, Runnable nothingToPaste) {
    String text = Objects.toString(Clipboard.getSystemClipboard().getString(), "");
    try {
      editing.pasteText(text);
    } catch (BadInputException notAPiece) {
      nothingToPaste.run();
    }
  }
}
