/**
 * Documents: records stored as JSON under a format and a version, and the safe way to put them on
 * disk. Touches {@code json} and the file system.
 */
package toybench.engine.document;
