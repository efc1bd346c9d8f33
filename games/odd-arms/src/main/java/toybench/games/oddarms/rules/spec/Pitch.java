package toybench.games.oddarms.rules.spec;

import java.util.SortedMap;

/** What the loadout screens say of a hero or a weapon. Each text is by language code. */
public record Pitch(
    SortedMap<String, String> description,
    SortedMap<String, String> style,
    SortedMap<String, String> weakness) {}
