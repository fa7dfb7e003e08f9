//go:build !linux

package main

import "time"

type alarm struct{}

func newAlarm() (alarm, error) { return alarm{}, nil }

func (alarm) sleep(duration time.Duration) { time.Sleep(duration) }

func (alarm) close() {}
