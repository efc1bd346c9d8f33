package toybench.assets.sprites.figures;

import static toybench.assets.sprites.figures.Cel.key;
import static toybench.assets.sprites.figures.Form.box;
import static toybench.assets.sprites.figures.Form.disc;
import static toybench.assets.sprites.figures.Form.discs;
import static toybench.assets.sprites.figures.Form.limb;
import static toybench.assets.sprites.figures.Form.oval;
import static toybench.assets.sprites.figures.Form.polygon;
import static toybench.assets.sprites.figures.Form.spike;
import static toybench.assets.sprites.figures.Material.BONE;
import static toybench.assets.sprites.figures.Material.BRAMBLE;
import static toybench.assets.sprites.figures.Material.FUR;
import static toybench.assets.sprites.figures.Material.PINK;

/** The forest's boss: a wild boar under a thicket of brambles, which parts when it is dazed. */
final class Boar {
  private static final Palette HEDGE =
      Palette.of(Material.RED)
          .with("abc", PINK)
          .with("xyz", Material.GOLD)
          .with("klmn", BRAMBLE)
          .with("efg", FUR);
  private static final Grid BERRIES =
      HEDGE.mark(
          """
          .42.
          3221
          2142
          ..21
          """);
  private static final Grid BLOSSOM =
      HEDGE.mark(
          """
          .c*c.
          cc*cc
          **z**
          bc*cb
          .bcb.
          """);
  private static final Grid LEAF =
      HEDGE.mark(
          """
          ..nn
          .mnm
          kmmk
          .kk.
          """);
  private static final Grid BRISTLES =
      HEDGE.mark(
          """
          ..g..g
          .ge.ge
          .e..e.
          """);

  private static final Grid TUSK =
      Palette.of(BONE)
          .part(
              """
              ....4.
              ....4.
              ....44
              ....34
              ....34
              ...334
              ..3343
              333432
              22332.
              1222..
              """);

  private Boar() {}

  static void draw(Cel ground, Move move, int frame) {
    Cel cel = ground.at(-1, 0).scaled(0.9, 1);
    Cel body =
        switch (move) {
          case IDLE -> cel.at(0, -18 + key(frame, 0, 0, 1, 1));
          case WINDUP -> cel.at(-2 + frame % 2, -19).turned(7);
          case ATTACK -> cel.at(0, key(frame, -19, -21, -19, -18)).turned(key(frame, -4, 1, 6, 2));
          case OPEN -> cel.at(0, -14 + frame / 2);
          case HURT -> cel.at(-2, -17 - frame).turned(-10 + 4 * frame);
          case DEFEATED -> cel.at(0, -12 + frame);
        };
    legs(cel, move, frame, true);
    body.solid(FUR, limb(1.2, 1, -21, -2, -26, -4, -28 + frame % 2, -8, -25, -10 + frame % 2));
    body.solid(FUR, oval(-7, 0, 17, 10.5).plus(oval(4, -2, 14, 13)).plus(shag()));
    body.put(BRISTLES, -10, 1);
    body.put(BRISTLES, -2, 3);
    legs(cel, move, frame, false);
    brambles(body, move, frame);
    int nod =
        switch (move) {
          case IDLE -> key(frame, 0, 0, 0, 4);
          case WINDUP -> 6;
          case ATTACK -> 0;
          case OPEN -> key(frame, 6, 10, 14, 10);
          case HURT -> -16;
          case DEFEATED -> 2;
        };
    head(body.at(14, 1).turned(nod), move, frame);
    move.weakSpot(ground.at(-4, move == Move.OPEN ? -26 + frame / 2 : -30), frame);
    move.stars(body.at(21, -18), frame, 9);
    if (move == Move.WINDUP || move == Move.ATTACK) {
      Cel dust = cel.at((move == Move.WINDUP ? -22 : -26) - 3 * frame, -3 - frame);
      dust.swell(BONE, discs(0, 0, 3.5 - frame * 0.6, -4, 1, 2.4 - frame * 0.4));
    }
  }

  private static Form shag() {
    Form tufts = Form.NOTHING;
    for (int tuft = 0; tuft < 4; tuft++) {
      tufts = tufts.plus(spike(-9 + 4 * tuft, 8, 205, 6, 5));
    }
    return tufts;
  }

  private static void legs(Cel cel, Move move, int frame, boolean far) {
    for (int leg = 0; leg < 2; leg++) {
      int hip = (leg == 0 ? -17 : 3) + (far ? 7 : 0);
      int step = frame + (far ? 1 : 0);
      boolean pawing = move == Move.WINDUP && leg == 1 && !far;
      int swing = move == Move.ATTACK ? key(step, 7, 4, -3, -6) * (2 * leg - 1) : 0;
      int lift = move == Move.ATTACK ? key(step, 3, 2, 0, 1) : 0;
      if (pawing) {
        swing = key(frame, 3, -1, -8, -4);
        lift = key(frame, 2, 0, 1, 3);
      } else if (move == Move.OPEN || move == Move.DEFEATED) {
        swing = leg == 0 ? -8 : 4;
      }
      int top = move == Move.DEFEATED ? -5 : move == Move.OPEN ? -8 : -12;
      Form form = limb(4.6, 2.3, hip, top, hip + swing, -3 - lift);
      if (far) {
        cel.behind(FUR, form);
      } else {
        cel.solid(FUR, form.minus(box(-40, top - 10, 80, 10, 0)));
        cel.flat(FUR.mid, oval(hip, top - 1, 4.6, 2.6));
      }
      cel.solid(Material.IRON, box(hip + swing - 2, -3 - lift, 5, 3, 0));
    }
  }

  private static void brambles(Cel body, Move move, int frame) {
    if (!move.limp()) {
      double length = move == Move.IDLE ? 10 : 12 + frame % 2;
      for (int thorn = 0; thorn < 6; thorn++) {
        double degrees = -68 + 17 * thorn;
        body.solid(
            BONE,
            spike(
                -20 + 5.5 * thorn, key(thorn, -7, -11, -13, -15, -15, -14), degrees, length, 6.5));
      }
    }
    body.solid(BRAMBLE, discs(-19, -5, 4.5, -14, -8, 5.5, -17, -2, 3));
    if (move != Move.OPEN && move != Move.HURT) {
      body.solid(BRAMBLE, discs(-7, -10, 6, -1, -12, 5.5, -8, -5, 3.5, -2, -6, 3));
      body.flat(
          Material.WOOD.light, limb(0.6, 0.6, -20, -3, -15, -9, -10, -6, -5, -12, 0, -8, 5, -13));
      body.put(move == Move.DEFEATED ? BLOSSOM : BERRIES, -7, -9);
      body.put(LEAF, -3, -16);
    }
    body.solid(BRAMBLE, discs(6, -12, 5, 10, -10, 4, 4, -7, 3));
    body.put(move == Move.DEFEATED ? BLOSSOM : BERRIES, -18, -7);
    body.put(move == Move.DEFEATED ? BLOSSOM : BERRIES, 4, -15);
    body.put(LEAF, -15, -13);
  }

  private static void head(Cel head, Move move, int frame) {
    head.put(TUSK, 10, -5);
    head.behind(FUR, spike(3, -6, move.limp() ? 60 : 15, 9, 7));
    if (move == Move.ATTACK || move == Move.HURT) {
      head.behind(Material.RED, polygon(0, 4, 12, 5, 9, 10));
      head.solid(FUR, limb(2.5, 1.5, 0, 8, 9, 11));
    }
    Form cheek = spike(-6, 2, -100, 7, 6).plus(spike(-4, 6, -125, 7, 6));
    head.solid(FUR, oval(0, 0, 9.5, 9.5).plus(limb(6, 4.2, 4, 2, 11, 3)).plus(cheek));
    head.solid(PINK, oval(14, 3, 2.8, 4.4));
    head.flat(PINK.outline, oval(14.6, 3, 1, 1.6));

    Cel ear = head.at(-4, -5).turned(move.limp() ? -100 : -30 - 8 * (frame / 2));
    ear.solid(FUR, oval(0, -2, 3.5, 3.5).plus(spike(0, -3, 0, 8, 7)));
    ear.flat(PINK.dark, spike(0, -1, 0, 7, 3.5));
    head.flat(FUR.outline, limb(0.6, 0.6, 1, 5, 4, 7, 11, 7));

    head.put(move.eye(), -2, -6);
    head.put(TUSK, 3, -1);
    if (move == Move.WINDUP || move == Move.DEFEATED) {
      head.swell(Material.SNOW, disc(19 + frame, 2 - frame % 2, 1.6 + frame % 2));
    }
  }
}
