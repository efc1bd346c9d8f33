package toybench.launcher.cli;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine;
import toybench.engine.sim.BotSkill;

/** Reads options' values, and refuses in plain words: picocli would say "is not a long". */
final class OptionValues {
  private OptionValues() {}

  static void teach(CommandLine commandLine) {
    commandLine.registerConverter(BotSkill.class, OptionValues::botNamed);
    for (Class<Integer> type : List.of(int.class, Integer.class)) {
      commandLine.registerConverter(type, text -> whole(text, Integer::valueOf));
    }
    for (Class<Long> type : List.of(long.class, Long.class)) {
      commandLine.registerConverter(type, text -> whole(text, Long::valueOf));
    }
    for (Class<Double> type : List.of(double.class, Double.class)) {
      commandLine.registerConverter(
          type, text -> number(text, Double::valueOf, "is not a number, such as 1.5"));
    }
  }

  private static <N> N whole(String text, Function<String, N> parse) {
    return number(
        text, parse, text.matches("[-+]?\\d+") ? "has too many digits" : "is not a whole number");
  }

  private static <N> N number(String text, Function<String, N> parse, String fault) {
    try {
      return parse.apply(text);
    } catch (NumberFormatException unreadable) {
      throw new CommandLine.TypeConversionException("\"" + text + "\" " + fault);
    }
  }

  private static BotSkill botNamed(String name) {
    List<String> names = Stream.of(BotSkill.values()).map(BotSkill::toString).toList();
    int index = names.indexOf(name.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw new CommandLine.TypeConversionException(
          "unknown bot \"" + name + "\"; allowed: " + String.join(", ", names));
    }
    return BotSkill.values()[index];
  }
}
