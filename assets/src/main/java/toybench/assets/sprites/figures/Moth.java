package toybench.assets.sprites.figures;

import static toybench.assets.sprites.figures.Cel.key;
import static toybench.assets.sprites.figures.Form.disc;
import static toybench.assets.sprites.figures.Form.discs;
import static toybench.assets.sprites.figures.Form.limb;
import static toybench.assets.sprites.figures.Form.oval;
import static toybench.assets.sprites.figures.Form.polygon;
import static toybench.assets.sprites.figures.Material.BONE;
import static toybench.assets.sprites.figures.Material.GLOOM;
import static toybench.assets.sprites.figures.Material.TEAL;
import static toybench.assets.sprites.figures.Material.VIOLET;

/** The cave's boss: a gloom moth, whose wings stare until it tires. */
final class Moth {
  private static final Form FOREWING =
      polygon(0, -3, 8, -11, 18, -16, 27, -17, 29, -12, 24, 2, 12, 5, 0, 3)
          .plus(discs(26, -13, 4, 25.5, -6, 3.5, 22.5, 0, 3.5, 17, 2.5, 3));
  private static final Form HINDWING =
      polygon(0, 0, 16, 1, 18, 10, 8, 15, 2, 9)
          .plus(discs(16, 6, 4, 13, 11.5, 4, 7.5, 12, 3.5))
          .plus(limb(2.4, 1.2, 13, 13, 16, 19, 19, 21));

  private Moth() {}

  static void draw(Cel cel, Move move, int frame) {
    Cel body =
        switch (move) {
          case IDLE -> cel.at(0, key(frame, 1, 0, -2, -1));
          case WINDUP -> cel.at(frame % 2, 0).turned(-8);
          case ATTACK -> cel.turned(20);
          case OPEN -> cel.at(0, frame / 2.0 + 1);
          case HURT -> cel.turned(-12 + 20 * frame);
          case DEFEATED -> cel.at(0, 4 + frame);
        };
    int beat =
        switch (move) {
          case IDLE -> key(frame, -18, 2, 26, 6);
          case WINDUP -> key(frame, -26, -34, -29, -37);
          case ATTACK -> key(frame, -30, -12, 14, -12);
          case OPEN -> key(frame, 42, 45, 48, 45);
          case HURT -> -20 + 35 * frame;
          case DEFEATED -> 52;
        };
    for (int side = -1; side <= 1; side += 2) {
      wings(body.scaled(side, 1).at(4, -2), beat, move);
    }
    abdomen(body, move);
    head(body.at(1, move.limp() ? -3 : -7), move, frame);
    move.weakSpot(body.at(1, -15), frame);
    move.stars(body.at(1, -27), frame, 13);
  }

  private static void wings(Cel shoulder, int beat, Move move) {
    Cel hind = shoulder.scaled(1, move.limp() ? 0.7 : 1).turned(beat / 3.0);
    hind.solid(GLOOM, HINDWING);
    hind.flat(Material.MAGENTA.mid, HINDWING.minus(disc(0, 0, 17)));
    hind.flat(TEAL.dark, disc(10, 8, 3.2));
    hind.flat(TEAL.light, disc(10, 8, 1.7));

    Cel fore = shoulder.scaled(1, move.limp() ? 0.8 : 1).turned(beat);
    fore.solid(VIOLET, FOREWING);
    fore.flat(GLOOM.mid, FOREWING.within(disc(0, 0, 10)));
    Form border = FOREWING.minus(FOREWING.at(-2.5, -0.8)).minus(disc(0, 0, 15));
    fore.flat(GLOOM.dark, FOREWING.minus(FOREWING.at(-4, -1.2)).minus(disc(0, 0, 14)));
    fore.flat(Material.PINK.light, border);
    fore.flat(
        VIOLET.dark, limb(0.5, 0.5, 3, -2, 12, -10, 23, -14).plus(limb(0.5, 0.5, 4, 1, 15, 1)));
    Cel spot = fore.at(17, -6);
    spot.flat(GLOOM.outline, disc(0, 0, 5.8));
    if (move.limp()) {
      spot.flat(GLOOM.light, disc(0, 0, 4.7));
      spot.flat(GLOOM.dark, disc(0, 0, 2.6));
    } else {
      Material iris = move == Move.IDLE ? TEAL : Material.FIRE;
      spot.flat(iris.light, disc(0, 0, 4.7));
      spot.flat(iris.mid, disc(0, 0, 3.5));
      spot.flat(GLOOM.outline, oval(0, 0, 1.6, 2.9));
      spot.flat(Material.WHITE, disc(1.4, -1.8, 1));
    }
  }

  private static void abdomen(Cel body, Move move) {
    Cel belly = body.scaled(1, move == Move.DEFEATED ? 0.65 : move.limp() ? 0.85 : 1);
    Form form = limb(7, 2.5, 0, 4, -0.5, 10, -2, 15);
    belly.solid(GLOOM, form);
    for (int band = 0; band < 3; band++) {
      belly.flat(
          VIOLET.light,
          form.within(disc(0, 3.5 * band - 2, 10).minus(disc(0, 3.5 * band - 3.2, 10))));
    }
    belly.solid(Material.IRON, limb(1, 0.7, 4, 4, 9, 8, 7, 12).paired());
  }

  private static void head(Cel head, Move move, int frame) {
    for (int side = -1; side <= 1; side += 2) {
      Cel feeler = head.scaled(side, 1).at(3, -5).turned((move.limp() ? 72 : 22) + 5 * (frame % 2));
      Form plume = oval(1, -10, 2.8, 5.5).plus(limb(0.7, 0.7, 0, 0, 0.5, -6));
      feeler.solid(Material.GOLD, plume);
      for (int barb = 0; barb < 3; barb++) {
        feeler.flat(
            Material.GOLD.dark,
            plume.within(
                limb(0.45, 0.45, -2, -9 - 2.6 * barb, 1, -6.5 - 2.6 * barb, 4, -9 - 2.6 * barb)));
      }
    }
    for (int tuft = 0; tuft < 4; tuft++) {
      double x = key(tuft, 10, 9, 5, 0);
      double y = key(tuft, 0, 4, 7, 8);
      head.solid(BONE, disc(x, y, 3.2).plus(Form.spike(x, y, 100 + 27 * tuft, 6, 5)).paired());
    }
    head.solid(VIOLET, oval(0, -1, 9.5, 7));
    move.eyes(head.at(0, -1), 1);
    head.put(Palette.of(BONE).mark(move.limp() ? ".##.\n.##." : "####\n4..4\n3..3"), -2, 3);
  }
}
