package toybench.games.starcatch.rules;

import toybench.engine.content.ContentKind;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/** The numbers of {@code game.json}. */
public record Tuning(Basket basket, Stars stars) {
  public static final ContentKind<Tuning> KIND =
      new ContentKind<>(
          "game.json", new DocumentType<>("toybench/star-catch/game", 1, Tuning.class));

  public record Basket(
      @Range(min = 0, max = 20, unit = "m/s", help = "How fast the basket moves") double speed,
      @Range(min = 1, max = 4, help = "How many times faster it is in a hurry") double hurry,
      @Range(min = 0.1, max = 8, unit = "m", help = "The basket's width") double width) {}

  public record Stars(
      @Range(min = 1, max = 100, help = "The stars in a round") int count,
      @Range(min = 1, max = 30, unit = "m/s", help = "How fast a star falls") double speed) {}
}
