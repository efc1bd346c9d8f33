package toybench.assets.sprites.figures;

import static toybench.assets.sprites.figures.Cel.key;
import static toybench.assets.sprites.figures.Form.disc;
import static toybench.assets.sprites.figures.Form.limb;
import static toybench.assets.sprites.figures.Form.polygon;
import static toybench.assets.sprites.figures.Form.star;

import toybench.ui.pixel.Raster;

/** What is thrown, dropped or fired at the hero. */
final class Threats {
  private static final int SIZE = 14;
  private static final Grid SHARD =
      Palette.of(Material.TEAL)
          .part(
              """
              .2343.
              123433
              123432
              122432
              122332
              .12332
              .1232.
              .1232.
              ..23..
              ..23..
              ...3..
              """);
  private static final Grid GLINT = Palette.of(Material.TEAL).mark(".*.\n***\n.*.");

  private Threats() {}

  static Raster acorn() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          Cel nut = cel.turned(key(frame, -20, 0, 20, 0));
          nut.solid(Material.GOLD, Form.oval(0, 1, 3.3, 3.8).plus(Form.spike(0, 3, 180, 3.4, 3)));
          nut.solid(
              Material.COPPER, Form.oval(0, -2, 4.4, 2.2).plus(limb(0.8, 0.7, 0, -3, 0.7, -5.2)));
        });
  }

  static Raster shard() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          cel.put(SHARD, -3, -5);
          cel.put(GLINT, key(frame, 0, -1, -1, -1), -5 + 2 * frame);
        });
  }

  static Raster dust() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          cel.solid(Material.VIOLET, star(6, 5.4, 3).turned(15 * frame));
          cel.flat(Material.MAGENTA.light, disc(0, 0, 2.4));
          cel.flat(Material.WHITE, disc(0, 0, key(frame, 1, 1, 2, 1) * 0.8));
        });
  }

  static Raster wave() {
    return Cel.standing(
        SIZE,
        4,
        (cel, frame) -> {
          Form crest =
              polygon(
                      -6, 0, -5, -4, -3.5, -3, -2, -8, -0.5, -6.5, 2, -11, 5.5, -11.5, 4, -8, 6, -3,
                      6, 0)
                  .scaled(1, key(frame, 10, 9, 8, 9) / 10.0);
          cel.behind(Material.FIRE, crest);
          cel.flat(Material.FIRE.mid, crest.within(crest.at(1, 1.5)));
          cel.flat(Material.FIRE.light, crest.scaled(0.6, 0.7).at(1.5, 0));
          cel.flat(Material.WHITE, crest.scaled(0.3, 0.4).at(2.5, 0));
          cel.flat(
              Material.FIRE.light, Form.box(-3 - frame, key(frame, -11, -12, -10, -8), 1, 1, 0));
        });
  }

  static Raster saw() {
    Form blade = polygon(-2.4, -3, 1.6, -6.6, 1.6, -3).around(6).plus(disc(0, 0, 4));
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          cel.turned(15 * frame).solid(Material.STEEL, blade);
          cel.swell(Material.RED, disc(0, 0, 2.3));
          cel.flat(Material.INK, disc(0, 0, 1));
        });
  }

  static Raster orb() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          cel.behind(Material.MAGENTA, disc(0, 0, 5));
          cel.flat(Material.MAGENTA.mid, disc(0, 0, 4));
          cel.flat(Material.MAGENTA.light, disc(0, 0, 2.6));
          cel.turned(45 * frame)
              .flat(Material.WHITE, limb(1, 0.5, 0, 0, 1.6, -1.6, 0, -3, 1.5, -5.5).around(2));
        });
  }

  static Raster spark() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          cel.solid(Material.GOLD, star(4, 7, 3).turned(22.5 * frame).plus(disc(0, 0, 3.6)));
          cel.flat(Material.GOLD.light, disc(0, 0, 3.2));
          cel.flat(Material.WHITE, star(4, 4.5, 1.8).turned(22.5 * frame));
        });
  }

  /** Each frame enters and leaves at the middle, so that any two join. */
  static Raster bolt() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          double kink = key(frame, 3, -2, 2, -3);
          double[] path = {
            -kink, -10, 0, -7, kink, -4 + frame % 2, -kink, 4 - frame % 2, 0, 7, kink, 10
          };
          cel.flat(Material.faded(Material.VIOLET.mid, 0xb0), limb(3.6, 3.6, path));
          cel.flat(Material.GOLD.light, limb(2.3, 2.3, path));
          cel.flat(Material.WHITE, limb(1.2, 1.2, path));
        });
  }

  static Raster pellet() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          cel.behind(
              Material.FIRE,
              disc(0, 0, 3).plus(limb(2, 0.7, -1, 0, key(frame, -5, -4), key(frame, -1, 0, 1, 0))));
          cel.flat(Material.FIRE.light, disc(0.3, 0, 2.2));
          cel.flat(Material.WHITE, disc(1, 0, 1));
        });
  }
}
