package toybench.engine.sim;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import toybench.engine.BadInputException;
import toybench.engine.content.PackLayout;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Suggestions;

/** The games that are installed. */
public final class Games {
  /** The order in which games are shown. */
  public static final Comparator<Game<?>> ORDER =
      Comparator.<Game<?>>comparingInt(Game::order).thenComparing(Game::id);

  private final Map<String, Game<?>> byId = new LinkedHashMap<>();

  public Games(Iterable<? extends Game<?>> games) {
    StreamSupport.stream(games.spliterator(), false)
        .sorted(ORDER)
        .forEach(game -> byId.put(game.id(), game));
  }

  public static Games installed() {
    List<Game<?>> found = new ArrayList<>();
    for (Game<?> game : ServiceLoader.load(Game.class)) {
      found.add(game);
    }
    return new Games(found);
  }

  public List<Game<?>> all() {
    return List.copyOf(byId.values());
  }

  /** Tells these games' folders and documents apart. */
  public PackLayout layout() {
    return new PackLayout(
        all().stream().map(Game::content).toList(),
        all().stream()
            .flatMap(game -> game.saves().stream())
            .map(DocumentType::format)
            .collect(Collectors.toSet()));
  }

  /**
   * Finds a game by id.
   *
   * @throws BadInputException if there is none
   */
  public Game<?> named(String id) {
    Game<?> game = byId.get(id);
    if (game == null) {
      throw new BadInputException(
          "unknown game \"" + id + "\"; " + Suggestions.hint(id, byId.keySet()));
    }
    return game;
  }
}
