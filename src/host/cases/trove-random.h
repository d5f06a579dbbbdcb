/* Takes the place of rand() and of the two usual distributions of <random>. The numbers are the case's, if it fixes any. */
#ifndef TROVE_RANDOM_H
#define TROVE_RANDOM_H

/* It includes nothing, so that it takes no name that a program might use. */
#ifdef __cplusplus
extern "C" {
#endif
#define TROVE_TEXT(words) #words
#define TROVE_SYMBOL(prefix, name) __asm__(TROVE_TEXT(prefix) name)
#define TROVE_LIBRARY(name) TROVE_SYMBOL(__USER_LABEL_PREFIX__, name)
char *trove_getenv(const char *) TROVE_LIBRARY("getenv");
double trove_strtod(const char *, char **) TROVE_LIBRARY("strtod");
int trove_real_rand(void) TROVE_LIBRARY("rand");
#ifdef _WIN32
#define TROVE_RAND_MAX 32767
__attribute__((selectany)) char *trove_next_draw = 0;
#else
#define TROVE_RAND_MAX 2147483647
__attribute__((weak)) char *trove_next_draw = 0;
#endif
#ifdef __cplusplus
}
#endif

/* The next share, from 0 up to 1, or -1 if the case fixes none. */
static inline double trove_draw(int *outcomes) {
  double share;
  if (!trove_next_draw || !*trove_next_draw) trove_next_draw = trove_getenv("TROVE_RANDOM");
  if (!trove_next_draw || !*trove_next_draw) return -1;
  share = trove_strtod(trove_next_draw, &trove_next_draw);
  *outcomes = (int)trove_strtod(trove_next_draw, &trove_next_draw);
  return share;
}

/* Both its remainder and its size pick the case's outcome. */
static inline int trove_rand(void) {
  int outcomes, whole;
  double share = trove_draw(&outcomes);
  if (share < 0) return trove_real_rand();
  whole = (int)(share * TROVE_RAND_MAX);
  return whole - whole % outcomes + (int)(share * outcomes);
}

#ifdef __cplusplus
template <class Real, int is_whole> struct trove_uniform : Real {
  using Real::Real;
  template <class Engine> typename Real::result_type operator()(Engine &&engine) {
    int outcomes;
    double share = trove_draw(&outcomes), range = (double)this->b() - this->a() + is_whole;
    if (share < 0) return Real::operator()(engine);
    return this->a() + (typename Real::result_type)(share * range);
  }
};
#endif
#endif
