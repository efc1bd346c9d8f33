package toybench.engine.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.json.Suggestions;
import toybench.engine.sim.Game;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Vec2;

/** Turns a run's input frames into a replay's lines, and back. */
final class InputCoding {
  private final List<? extends Enum<?>> buttons;
  private final List<String> names;

  InputCoding(Game<?> game) {
    buttons = game.buttons();
    names = buttons.stream().map(button -> button.name().toLowerCase(Locale.ROOT)).toList();
  }

  List<Replay.Held> encode(List<InputFrame> frames) {
    List<Replay.Held> lines = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= frames.size(); end++) {
      if (end == frames.size() || !frames.get(end).equals(frames.get(start))) {
        lines.add(encode(frames.get(start), end - start));
        start = end;
      }
    }
    return lines;
  }

  List<InputFrame> decode(List<Replay.Held> lines) {
    if (lines.stream().mapToLong(Replay.Held::ticks).sum() > Replay.MAX_TICKS) {
      throw new BadInputException("inputs: longer than the limit of six hours");
    }
    List<InputFrame> frames = new ArrayList<>();
    for (Replay.Held line : lines) {
      InputFrame frame =
          new InputFrame(vector(line.move()), vector(line.look()), vector(line.pointer()), 0);
      for (String name : Objects.requireNonNullElse(line.buttons(), List.<String>of())) {
        frame = frame.pressing(button(name));
      }
      frames.addAll(Collections.nCopies(line.ticks(), frame));
    }
    return frames;
  }

  private Replay.Held encode(InputFrame frame, int ticks) {
    List<String> held =
        buttons.stream().filter(frame::held).map(button -> names.get(button.ordinal())).toList();
    return new Replay.Held(
        ticks,
        pair(frame.move()),
        pair(frame.look()),
        pair(frame.pointer()),
        held.isEmpty() ? null : held);
  }

  private Enum<?> button(String name) {
    if (!names.contains(name)) {
      throw new BadInputException(
          "inputs: unknown button \"" + name + "\"; " + Suggestions.hint(name, names));
    }
    return buttons.get(names.indexOf(name));
  }

  private static @Nullable List<Double> pair(Vec2 vector) {
    return vector.equals(Vec2.ZERO) ? null : List.of(vector.x(), vector.y());
  }

  private static Vec2 vector(@Nullable List<Double> pair) {
    if (pair == null) {
      return Vec2.ZERO;
    }
    if (pair.size() != 2) {
      throw new BadInputException("inputs: found " + pair + "; allowed: two numbers, x and y");
    }
    return new Vec2(pair.get(0), pair.get(1));
  }
}
