package cqe

import (
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	cqev1 "example.com/cqe/clients/go/cqe/v1"
)

// An Option says how to read the texts of one call, or what to report.
type Option func(*cqev1.ExtractOptions)

// ConvertTo fills each quantity's Converted with the first of these units, such as
// "kilometre per hour", that has its dimension.
func ConvertTo(units ...string) Option {
	return func(o *cqev1.ExtractOptions) { o.ConvertTo = append(o.ConvertTo, units...) }
}

// Dimensions keeps only the quantities of these dimensions, such as "length".
func Dimensions(dimensions ...string) Option {
	return func(o *cqev1.ExtractOptions) { o.Dimensions = append(o.Dimensions, dimensions...) }
}

// PreferUnit fixes what a spelling means, as in PreferUnit("$", "canadian dollar").
func PreferUnit(spelling, unit string) Option {
	return func(o *cqev1.ExtractOptions) {
		if o.UnitPreferences == nil {
			o.UnitPreferences = map[string]string{}
		}
		o.UnitPreferences[spelling] = unit
	}
}

// DecimalSeparator sets the mark that parts a whole number from its fraction.
func DecimalSeparator(separator cqev1.DecimalSeparator) Option {
	return func(o *cqev1.ExtractOptions) { o.DecimalSeparator = separator }
}

// OffsetEncoding sets what offsets count, for spans that another language will use.
func OffsetEncoding(encoding cqev1.OffsetEncoding) Option {
	return func(o *cqev1.ExtractOptions) { o.OffsetEncoding = encoding }
}

// Explain fills each quantity's Rules.
func Explain() Option {
	return func(o *cqev1.ExtractOptions) { o.Explain = true }
}

// TextTimeout sets the time that the server may spend on each text. A text that takes longer gets
// a [*TextError].
func TextTimeout(timeout time.Duration) Option {
	return func(o *cqev1.ExtractOptions) { o.Timeout = durationpb.New(timeout) }
}

func newExtractOptions(options []Option) *cqev1.ExtractOptions {
	message := &cqev1.ExtractOptions{}
	for _, apply := range options {
		apply(message)
	}
	return message
}
