package toybench.editors.document;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import toybench.engine.BadInputException;

/** An editor in a process of its own, for tests to kill or to hem in. It reports line by line. */
final class Typist {
  /** Long enough that a save takes a while. */
  static final int LONG_TEXT = 300_000;

  private Typist() {}

  /** Takes what to do, and the paths to do it with. */
  public static void main(String[] arguments) {
    Path path = Path.of(arguments[1]);
    switch (arguments[0]) {
      case "type-untitled" -> type(Draft.fromTemplate(Note.CODEC, new Note("")), path);
      case "type" -> type(Draft.open(Note.CODEC, Path.of(arguments[2])), path);
      case "save-for-ever" -> saveForEver(path);
      case "save-twice" -> saveTwice(path);
      default -> throw new IllegalArgumentException(arguments[0]);
    }
  }

  /** {@code wrapper} is a command that runs the words after it. */
  static Process start(List<String> wrapper, Object... arguments) throws IOException {
    List<String> command = new ArrayList<>(wrapper);
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Typist.class.getName()));
    Stream.of(arguments).map(String::valueOf).forEach(command::add);
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    // The system words its reasons in the user's language.
    builder.environment().put("LC_MESSAGES", "C");
    return builder.start();
  }

  static Note version(int number) {
    return new Note(String.valueOf(number % 10).repeat(LONG_TEXT + number % 10));
  }

  /** Each line of input is an edit. It never closes its autosave, unless the test has gone. */
  private static void type(Draft<Note> draft, Path folder) {
    try (Autosave _ = new Autosave(draft, new Recovery(folder).newSlot(), System.err::println)) {
      new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
          .lines()
          .forEach(line -> {
            draft.history().commit("type", new Note(line));
            System.out.println(line);
          });
    }
  }

  private static void saveForEver(Path file) {
    Draft<Note> draft = Draft.open(Note.CODEC, file);
    for (int number = 1; !System.out.checkError(); number++) {
      draft.history().commit("type", version(number));
      draft.save(file);
      System.out.println(number);
    }
  }

  /** Fails to save a long text, waits for a line of input, and then saves a short one. */
  private static void saveTwice(Path file) {
    Draft<Note> draft = Note.edited(file, version(1).text());
    try {
      draft.save(file);
      System.out.println("saved");
    } catch (BadInputException failure) {
      System.out.println(failure.getMessage());
    }
    boolean kept = draft.unsaved().get() && draft.state().equals(version(1));
    System.out.println(kept ? "kept" : "lost");
    draft.history().commit("type", new Note(IO.readln()));
    draft.save(file);
  }
}
