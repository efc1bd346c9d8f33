package toybench.assets.models.monsterblock;

import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.roundedBox;

import toybench.assets.models.Features;
import toybench.assets.models.Lettering;
import toybench.assets.models.Typeface;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Tube;

/** Framed boards on legs, with raised letters. */
public final class RoofSigns {
  private static final double LEGS = 0.35;
  private static final double BOARD = 0.95;
  private static final double MIDDLE = LEGS + BOARD / 2;

  private RoofSigns() {}

  public static Model hotel() {
    ModelBuilder sign = board(2.6, Paint.CREAM, Paint.RED).add(Paint.WHITE, word("HOTEL", 2.1));
    for (int star = -1; star <= 1; star++) {
      double size = star == 0 ? 0.24 : 0.18;
      sign.add(Paint.YELLOW, Features.star(size, 0.1).at(0.5 * star, LEGS + BOARD + 0.7 * size, 0));
    }
    return sign.build();
  }

  public static Model noods() {
    double top = LEGS + BOARD;
    Shape bowl = Outline.from(0.14, 0).to(0.3, 0.1).to(0.38, 0.3).to(0, 0.3).spun(12);
    Shape chopstick = Tube.from(0, 0.3, 0, 0.02).to(0.48, 0.62, 0, 0.03).shape(5, 1);
    return board(2.6, Paint.CREAM, Paint.GLASS)
        .add(Paint.YELLOW, word("NOODS", 2.15))
        .add(Paint.RED, bowl.scaled(1, 1, 0.6).at(0, top, 0))
        .add(Paint.CREAM, Shapes.ellipsoid(0.31, 0.14, 0.18, 8).at(0, top + 0.3, 0))
        .add(Paint.WOOD, chopstick.plus(chopstick.turnedZ(14)).at(0.05, top, 0))
        .build();
  }

  public static Model tripo() {
    return board(3, Paint.DARK_GREEN, Paint.YELLOW)
        .add(Paint.DARK_GREEN, word("TRIPO", 2.35))
        .build();
  }

  private static ModelBuilder board(double width, int frame, int face) {
    Shape leg = box(0.1, LEGS + 0.1, 0.1).at(0, (LEGS + 0.1) / 2, 0);
    Shape brace = box(0.07, 0.8, 0.07).turnedX(20).at(0, 0.42, -0.2);
    Shape stand = leg.plus(brace).plus(box(0.16, 0.07, 0.76).at(0, 0.035, 0));
    return new ModelBuilder()
        .add(Paint.SLATE, stand.at(0.32 * width, 0, 0).pairedX())
        .add(frame, roundedBox(width, BOARD, 0.18, 0.07, 1).at(0, MIDDLE, 0))
        .add(face, box(width - 0.18, BOARD - 0.18, 0.21).at(0, MIDDLE, 0));
  }

  private static Shape word(String text, double width) {
    return Lettering.word(text, Typeface.PLAIN, width, 0.54, 0.05).at(0, MIDDLE, 0.125);
  }
}
