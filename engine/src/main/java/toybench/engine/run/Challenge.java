package toybench.engine.run;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import toybench.engine.BadInputException;
import toybench.engine.sim.Game;
import toybench.engine.sim.Games;

/**
 * A link that opens a game on a seed, with a score to beat. The score was made on the sender's
 * machine and anyone can edit it, so it is a dare and never a ranking.
 */
public record Challenge(Game<?> game, long seed, long beat) {
  private static final String SCHEME = "toybench";
  private static final int LONGEST_QUOTE = 40;

  /** Chat programs wrap a link in words and punctuation, and browsers add a slash. */
  private static final Pattern LINK =
      Pattern.compile("(?i)" + SCHEME + ":/*([\\w.-]*)/?(?:\\?([\\p{Graph}&&[^#<>\"']]*))?");

  /**
   * Tried only from the start of each run of marks, or a long run would take its length squared.
   */
  private static final String TRAILING = "(?<![.,;:!?)\\]])[.,;:!?)\\]]++$";

  /** Whether a text has something in it that is meant to be a link of ours. */
  public static boolean isIn(String text) {
    return LINK.matcher(text).find();
  }

  /**
   * Reads the link in a text. Parameters that it does not know, such as trackers, are passed over.
   *
   * @throws BadInputException if there is none, or it is damaged
   */
  public static Challenge parse(String text, Games games) {
    Matcher link = LINK.matcher(text);
    if (!link.find()) {
      throw new BadInputException(
          "this is not a challenge link; one starts with " + SCHEME + "://");
    }
    Game<?> game = games.named(link.group(1).toLowerCase(Locale.ROOT));
    String query = Objects.toString(link.group(2), "").replace("&amp;", "&");
    List<String> parameters = List.of(query.replaceFirst(TRAILING, "").split("&", -1));
    return new Challenge(
        game,
        number(parameters, game.seedName(), "-?[0-9]{1,15}"),
        number(parameters, "beat", "[0-9]{1,15}"));
  }

  public String link() {
    return SCHEME + "://" + game.id() + "?" + game.seedName() + "=" + seed + "&beat=" + beat;
  }

  private static long number(List<String> parameters, String name, String digits) {
    List<String> values =
        parameters.stream()
            .filter(parameter -> parameter.startsWith(name + "="))
            .map(parameter -> parameter.substring(name.length() + 1))
            .toList();
    if (values.size() != 1) {
      throw damaged(name + (values.isEmpty() ? " is missing" : " is given twice"));
    }
    String value = values.getFirst();
    if (!value.matches(digits)) {
      String quote = value.substring(0, Math.min(value.length(), LONGEST_QUOTE));
      throw damaged(name + " is \"" + quote + "\", not a whole number of up to 15 digits");
    }
    return Long.parseLong(value);
  }

  private static BadInputException damaged(String how) {
    return new BadInputException("the challenge link is damaged: " + how + ". Ask for it again.");
  }
}
