package toybench.editors.importing.convert;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import toybench.engine.tiles.Swatch;

/** Finds the swatch that a name means, word by word. */
final class Lexicon {
  private static final Pattern BREAK =
      Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})");

  /** These yield to any other word: an EnemySpawn is an enemy, and a SpikeBlock is spikes. */
  private static final Set<String> VAGUE =
      Set.of(
          "spawn",
          "player",
          "flag",
          "item",
          "pickup",
          "collectible",
          "collectable",
          "platform",
          "box",
          "text");

  private static final int TELLING = 3;

  private final Map<Swatch, List<List<String>>> aliases = new LinkedHashMap<>();

  Lexicon(List<Swatch> palette) {
    palette.forEach(
        swatch -> aliases.put(swatch, swatch.aliases().stream().map(Lexicon::words).toList()));
  }

  /** In lower case and, roughly, in the singular. */
  static List<String> words(String name) {
    return BREAK
        .splitAsStream(name)
        .filter(word -> !word.isEmpty())
        .map(word -> singular(word.toLowerCase(Locale.ROOT)))
        .toList();
  }

  static boolean mentions(List<String> names, Set<String> any) {
    return names.stream().flatMap(name -> words(name).stream()).anyMatch(any::contains);
  }

  /** The swatch for the first of some names that means one. */
  Optional<Swatch> find(List<String> names) {
    return names.stream().flatMap(name -> find(name).stream()).findFirst();
  }

  private Optional<Swatch> find(String name) {
    List<String> words = words(name);
    Swatch best = null;
    int bestScore = 0;
    for (Map.Entry<Swatch, List<List<String>>> entry : aliases.entrySet()) {
      BitSet covered = new BitSet();
      entry.getValue().forEach(alias -> cover(words, alias, covered));
      boolean solid = Palette.hasRole(entry.getKey(), Swatch.Role.SOLID);
      int weight =
          solid && !covered.isEmpty()
              ? 1
              : covered.stream().map(index -> VAGUE.contains(words.get(index)) ? 1 : TELLING).sum();
      // Of two equals the later word wins, as in English: a CoinDoor is a door.
      int score = weight * (words.size() + 1) + covered.length();
      if (score > bestScore) {
        best = entry.getKey();
        bestScore = score;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Marks an alias's words if all are there, and neighbours that spell it when they are joined. */
  private static void cover(List<String> words, List<String> alias, BitSet covered) {
    if (words.containsAll(alias)) {
      alias.forEach(word -> covered.set(words.lastIndexOf(word)));
    }
    String joined = String.join("", alias);
    for (int first = 0; first < words.size(); first++) {
      for (int end = first + 1; end <= Math.min(words.size(), first + 3); end++) {
        if (String.join("", words.subList(first, end)).equals(joined)) {
          covered.set(first, end);
        }
      }
    }
  }

  private static String singular(String word) {
    return word.length() > 3
        ? word.replaceFirst("ies$", "y").replaceFirst("(?<=x|ch|sh|ss)es$|(?<!s)s$", "")
        : word;
  }
}
