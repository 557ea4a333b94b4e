title:
  Advisories: التنبيهات الأمنية
description:
  Vulnerabilities that we have found and reported, with the versions affected and the fix for each.: ثغرات اكتشفناها وأبلغنا عنها، مع الإصدارات المتأثرة وإصلاح كل منها.
tool.heading:
  Published advisories: التنبيهات المنشورة
tool.draft:
  Draft: مسودة
tool.feed:
  Follow by RSS: تابعها عبر RSS
tool.reference:
  Advisory: رقم التنبيه
tool.cves:
  CVE: معرّف CVE
tool.published:
  Published: تاريخ النشر
tool.updated:
  Updated: آخر تحديث
tool.credit:
  Found by: اكتشفها
tool.severity:
  Severity: الخطورة
tool.severities.Critical:
  Critical: حرجة
tool.severities.High:
  High: عالية
tool.severities.Medium:
  Medium: متوسطة
tool.severities.Low:
  Low: منخفضة
tool.severities.None:
  Informational: للعلم
tool.affected:
  Affected products: المنتجات المتأثرة
tool.product:
  Product: المنتج
tool.versions:
  Affected versions: الإصدارات المتأثرة
tool.fixed:
  Fixed in: أُصلحت في
tool.notFixed:
  No fix yet: لا إصلاح بعد
tool.timeline:
  Disclosure timeline: التسلسل الزمني للإفصاح
tool.references:
  References: المراجع
