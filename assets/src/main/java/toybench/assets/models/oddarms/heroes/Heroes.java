package toybench.assets.models.oddarms.heroes;

import java.util.List;
import toybench.assets.models.oddarms.Toy;

/** The list of the ten heroes. */
public final class Heroes {
  public static final List<Toy> ALL =
      List.of(
          new Toy("hero-cat", Cat::model, PlainHeroes::cat),
          new Toy("hero-frog", Frog::model, PlainHeroes::frog),
          new Toy("hero-shroom", Shroom::model, PlainHeroes::shroom),
          new Toy("hero-capybara", Capybara::model, PlainHeroes::capybara),
          new Toy("hero-ramen", Ramen::model, PlainHeroes::ramen),
          new Toy("hero-penguin", Penguin::model, PlainHeroes::penguin),
          new Toy("hero-axolotl", Axolotl::model, PlainHeroes::axolotl),
          new Toy("hero-avocado", Avocado::model, PlainHeroes::avocado),
          new Toy("hero-robot", Robot::model, PlainHeroes::robot),
          new Toy("hero-snail", Snail::model, PlainHeroes::snail));

  private Heroes() {}
}
