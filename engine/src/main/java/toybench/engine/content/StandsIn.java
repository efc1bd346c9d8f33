package toybench.engine.content;

/**
 * Marks a document that is playable without the files that it names, since its game shows a
 * stand-in for each that is missing.
 */
public interface StandsIn {}
