#!/bin/sh
# A browser that only notes the address that it is given.
printf %s "$1" > noted && mv noted opened
