package toybench.app;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import toybench.engine.content.Content;
import toybench.engine.sim.Games;

/** Holds each game's built-in content, so that a JVM of tests reads and decodes it only once. */
final class Shipped {
  private static final Set<Content> KEPT = ConcurrentHashMap.newKeySet();

  private Shipped() {}

  static void keep() {
    Games.installed().all().forEach(game -> KEPT.add(game.content().builtIn()));
  }
}
