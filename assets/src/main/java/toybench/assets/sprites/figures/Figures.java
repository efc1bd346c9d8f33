package toybench.assets.sprites.figures;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import toybench.assets.sprites.SpriteSource;
import toybench.ui.pixel.Raster;

/** The list of everything that is drawn as an animation: strips of square frames, facing right. */
public final class Figures {
  private static final int BOSS_SIZE = 84;

  public static final List<SpriteSource> ALL =
      Stream.concat(smallOnes(), Stream.of(Move.values()).flatMap(Figures::bosses)).toList();

  private Figures() {}

  private static Stream<SpriteSource> smallOnes() {
    return Stream.of(
        figure("hero-idle", Hero::idle),
        figure("hero-run", Hero::run),
        figure("hero-jump", Hero::jump),
        figure("hero-fall", Hero::fall),
        figure("hero-slide", Hero::slide),
        figure("hero-dash", Hero::dash),
        figure("hero-hurt", Hero::hurt),
        figure("hero-cheer", Hero::cheer),
        figure("enemy-beetle", Beasts::beetle),
        figure("enemy-toad", Beasts::toad),
        figure("enemy-bat", Beasts::bat),
        figure("enemy-spider", Beasts::spider),
        figure("enemy-cog", Machines::cog),
        figure("enemy-turret", Machines::turret),
        figure("enemy-gull", Beasts::gull),
        figure("enemy-sentry", Machines::sentry),
        figure("threat-acorn", Threats::acorn),
        figure("threat-shard", Threats::shard),
        figure("threat-dust", Threats::dust),
        figure("threat-wave", Threats::wave),
        figure("threat-saw", Threats::saw),
        figure("threat-orb", Threats::orb),
        figure("threat-spark", Threats::spark),
        figure("threat-bolt", Threats::bolt),
        figure("threat-pellet", Threats::pellet),
        figure("coin", Treasures::coin),
        figure("heart", Treasures::heart),
        figure("heart-empty", Treasures::emptyHeart),
        figure("secret", Treasures::secret),
        figure("wisp-forest", Wisps::forest),
        figure("wisp-cave", Wisps::cave),
        figure("wisp-factory", Wisps::factory),
        figure("wisp-sky", Wisps::sky),
        figure("spring", Fixtures::spring),
        figure("checkpoint-off", Fixtures::lampOff),
        figure("checkpoint-on", Fixtures::lampOn),
        figure("sign", Fixtures::sign),
        figure("cage-shut", Fixtures::shutCage),
        figure("cage-open", Fixtures::openCage),
        figure("door-top", Fixtures::doorTop),
        figure("door-middle", Fixtures::doorMiddle),
        figure("door-bottom", Fixtures::doorBottom),
        figure("gate", Fixtures::gate));
  }

  private static Stream<SpriteSource> bosses(Move move) {
    String strip = move.name().toLowerCase(Locale.ROOT);
    return Stream.of(
        figure(
            "boss-boar-" + strip,
            () ->
                Cel.standing(BOSS_SIZE, move.frames, (cel, frame) -> Boar.draw(cel, move, frame))),
        figure(
            "boss-moth-" + strip,
            () -> Cel.centred(BOSS_SIZE, move.frames, (cel, frame) -> Moth.draw(cel, move, frame))),
        figure(
            "boss-foreman-" + strip,
            () ->
                Cel.standing(
                    BOSS_SIZE, move.frames, (cel, frame) -> Foreman.draw(cel, move, frame))),
        figure(
            "boss-storm-" + strip,
            () ->
                Cel.centred(
                    BOSS_SIZE, move.frames, (cel, frame) -> StormKing.draw(cel, move, frame))));
  }

  private static SpriteSource figure(String name, Supplier<Raster> maker) {
    return new SpriteSource("figures/" + name, maker);
  }
}
