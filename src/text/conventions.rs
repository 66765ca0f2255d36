//! How a language writes numbers, dates and capitals.

use chrono::{Datelike, NaiveDate, NaiveDateTime, Timelike, Weekday};
use fluent_bundle::FluentValue;
use icu_calendar::week::WeekInformation;
use icu_calendar::{Date, Gregorian};
use icu_datetime::input::{DateTime, Time};
use icu_datetime::{FixedCalendarDateTimeFormatter as Formatter, fieldsets};
use icu_decimal::DecimalFormatter;
use icu_locale_core::Locale;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

use super::DateStyle;

pub struct Conventions(Locale);

impl Conventions {
    pub fn of(language: &LanguageIdentifier) -> Self {
        Self(language.to_string().parse().unwrap_or(Locale::UNKNOWN))
    }

    pub fn number(&self, number: f64) -> Option<String> {
        let formatter = DecimalFormatter::try_new((&self.0).into(), Default::default()).ok()?;
        Some(formatter.format(&number.to_string().parse().ok()?).to_string())
    }

    pub fn date(&self, date: NaiveDate, style: DateStyle) -> Option<String> {
        let date = gregorian(date)?;
        macro_rules! written {
            ($fields:expr) => {
                Formatter::<Gregorian, _>::try_new((&self.0).into(), $fields).ok()?.format(&date).to_string()
            };
        }
        Some(match style {
            DateStyle::Whole => written!(fieldsets::YMD::medium()),
            DateStyle::DayAndMonth => written!(fieldsets::MD::long()),
            DateStyle::MonthAndYear => written!(fieldsets::YM::long()),
            DateStyle::Weekday => written!(fieldsets::E::short()),
        })
    }

    pub fn moment(&self, moment: NaiveDateTime) -> Option<String> {
        let time = Time::try_new(moment.hour() as u8, moment.minute() as u8, 0, 0).ok()?;
        let fields = fieldsets::YMD::medium().with_time_hm();
        let formatter = Formatter::<Gregorian, _>::try_new((&self.0).into(), fields).ok()?;
        Some(formatter.format(&DateTime { date: gregorian(moment.date())?, time }).to_string())
    }

    pub fn first_weekday(&self) -> Option<Weekday> {
        Weekday::try_from(WeekInformation::try_new((&self.0).into()).ok()?.first_weekday as u8 - 1).ok()
    }

    pub fn capitals(&self, text: &str) -> String {
        let keeps_its_dot = matches!(self.0.id.language.as_str(), "tr" | "az");
        if keeps_its_dot { text.replace('i', "İ").to_uppercase() } else { text.to_uppercase() }
    }
}

fn gregorian(date: NaiveDate) -> Option<Date<Gregorian>> {
    Date::try_new_gregorian(date.year(), date.month() as u8, date.day() as u8).ok()
}

impl Memoizable for Conventions {
    type Args = ();
    type Error = std::convert::Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, Self::Error> {
        Ok(Self::of(&language))
    }
}

/// Left to itself, Fluent writes every number as Rust does.
pub fn write_number(value: &FluentValue, memory: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    memory.with_try_get((), |conventions: &Conventions| conventions.number(number.value)).ok()?
}
