package toybench.launcher.store;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;
import toybench.engine.sim.Edition;

/** The best score on each scoreboard of each game. */
public record Bests(List<Best> scores) {
  public static final DocumentType<Bests> TYPE =
      new DocumentType<>("toybench/bests", 1, Bests.class);
  public static final Bests NONE = new Bests(List.of());

  /**
   * One scoreboard's best.
   *
   * @param edition of the level that it was set on
   */
  public record Best(
      String game,
      String board,
      @Range(min = 0, max = 1e15, help = "The score") long score,
      @Nullable String edition) {
    private boolean isOn(String otherGame, String otherBoard) {
      return game.equals(otherGame) && board.equals(otherBoard);
    }
  }

  /** 0 if there is none. */
  public long on(String game, String board) {
    return highest(best -> best.isOn(game, board));
  }

  /** As {@link #on(String, String)}, but 0 if it was set on another {@link Edition}. */
  public long on(String game, String board, @Nullable String edition) {
    return highest(best -> best.isOn(game, board) && Edition.stands(best.edition(), edition));
  }

  /** The best on any of a game's scoreboards; 0 if there is none. */
  public long overall(String game) {
    return highest(best -> best.game().equals(game));
  }

  /** These bests with a score entered, if it beats its scoreboard's. */
  public Bests with(String game, String board, @Nullable String edition, long score) {
    if (score <= on(game, board, edition)) {
      return this;
    }
    Stream<Best> others = scores.stream().filter(best -> !best.isOn(game, board));
    return new Bests(
        Stream.concat(others, Stream.of(new Best(game, board, score, edition))).toList());
  }

  private long highest(Predicate<Best> among) {
    return scores.stream().filter(among).mapToLong(Best::score).max().orElse(0);
  }
}
