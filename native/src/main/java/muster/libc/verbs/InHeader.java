package muster.libc.verbs;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * What verbs.h calls a struct or a member, for the test that checks each offset by compiling it.
 */
@Retention(RetentionPolicy.RUNTIME)
@interface InHeader {
  String value();
}
