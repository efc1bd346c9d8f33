package toybench.engine.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;
import toybench.engine.BadInputException;
import toybench.engine.json.Suggestions;

/** The games that are installed. */
public final class Games {
  private final SortedMap<String, Game<?>> byId = new TreeMap<>();

  public Games(Iterable<? extends Game<?>> games) {
    games.forEach(game -> byId.put(game.id(), game));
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
