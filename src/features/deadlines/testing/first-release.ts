// Taken from a browser that ran the first release, which wrote the same to its address and storage.

/** Riyadh, aware on 11 January 2027 at 08:00: a UK GDPR processor, and DORA classed at 09:00. */
export const classed =
  '#incident-2i50a0-eyJpZCI6IjFqYWZ4eG0xMjRsbnU4IiwiYXdhcmUiOnsidGV4dCI6IjIwMjctMDEtMTFUMDg6MDAifSwiem9uZSI6IkFzaWEvUml5YWRoIiwiYW5zd2VycyI6eyJ1ay1nZHByIjoicHJvY2Vzc29yIiwiZG9yYSI6IiJ9LCJ0aW1lcyI6eyJkb3JhL2NsYXNzZWQiOnsidGV4dCI6IjIwMjctMDEtMTFUMDk6MDAifX0sImFza2VkIjp0cnVlfQ';

/** The same incident, once DORA's initial notification was sent at 10:00. */
export const notified =
  '#incident-3snfpt-eyJpZCI6IjFqYWZ4eG0xMjRsbnU4IiwiYXdhcmUiOnsidGV4dCI6IjIwMjctMDEtMTFUMDg6MDAifSwiem9uZSI6IkFzaWEvUml5YWRoIiwiYW5zd2VycyI6eyJ1ay1nZHByIjoicHJvY2Vzc29yIiwiZG9yYSI6IiJ9LCJ0aW1lcyI6eyJkb3JhL2NsYXNzZWQiOnsidGV4dCI6IjIwMjctMDEtMTFUMDk6MDAifSwiZG9yYS9pbml0aWFsIjp7InRleHQiOiIyMDI3LTAxLTExVDEwOjAwIn19LCJhc2tlZCI6dHJ1ZX0';

/** London's second 01:30 on 31 October 2027, chosen from the two. */
export const secondOfTwo =
  '#incident-agtp9x-eyJpZCI6IjFqeWFmaXgxa3U4ZmcxIiwiYXdhcmUiOnsidGV4dCI6IjIwMjctMTAtMzFUMDE6MzAiLCJsYXRlciI6dHJ1ZX0sInpvbmUiOiJFdXJvcGUvTG9uZG9uIiwiYW5zd2VycyI6e30sInRpbWVzIjp7fSwiYXNrZWQiOmZhbHNlfQ';

/** The same moment, entered with Now. */
export const pressedNow =
  '#incident-b1mnbr-eyJpZCI6ImRkMXVlODE5dzE0ZDAiLCJhd2FyZSI6eyJ0ZXh0IjoiMjAyNy0xMC0zMVQwMTozMCIsImluc3RhbnQiOjE4MjQ5NDYyMjAwMDB9LCJ6b25lIjoiRXVyb3BlL0xvbmRvbiIsImFuc3dlcnMiOnt9LCJ0aW1lcyI6e30sImFza2VkIjpmYWxzZX0';
