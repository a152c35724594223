//! In the browser, plural forms come from `Intl`. It has the same CLDR rules as the
//! library's ICU, which the client can then do without.

use icu_plurals::{PluralCategory, PluralOperands, PluralRuleType, RawPluralOperands};
use js_sys::{Array, Intl, JSON};

use crate::{Locale, languages};

#[derive(Clone, Copy)]
pub struct Rules(Locale, PluralRuleType);

/// The build script has the generated code call this, in place of the library's function.
pub fn get_plural_rules(locale: Locale, kind: PluralRuleType) -> Rules {
    Rules(locale, kind)
}

impl Rules {
    /// Messages count only whole things.
    pub fn category_for(self, count: impl Into<PluralOperands>) -> PluralCategory {
        self.select(RawPluralOperands::from(count.into()).i)
    }

    fn select(self, count: u64) -> PluralCategory {
        let Rules(locale, kind) = self;
        let options = match kind {
            PluralRuleType::Ordinal => r#"{"type":"ordinal"}"#,
            _ => "{}",
        };
        let options = JSON::parse(options).unwrap_or_default().into();
        let rules = Intl::PluralRules::new(&Array::of1(&languages::code(locale).into()), &options);
        let name = String::from(rules.select(count as f64));
        PluralCategory::get_for_cldr_string(&name).unwrap_or(PluralCategory::Other)
    }
}
