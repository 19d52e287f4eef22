/* The menu of settings, which SETTING_INFO describes. */
#include "core/language.h"
#include "menu.h"

static void describe(const Menu *menu, int index, MenuRow *row) {
    const SettingInfo *info = &SETTING_INFO[index];
    buffer_add(&row->label, _(info->label));
    buffer_add(&row->detail, C_("setting", info->choices[menu->host->settings.values[index]]));
    SCOPED Buffer choices = {0};
    for (int choice = 0; info->choices[choice] != NULL; choice++) {
        buffer_add(&choices, choice > 0 ? C_("list", ", ") : "");
        buffer_add(&choices, C_("setting", info->choices[choice]));
    }
    buffer_print(&row->about, "%s\n\n", _(info->help));
    buffer_print(&row->about, _("Choices: %s"), buffer_text(&choices));
}

static void adjust(Menu *menu, int index, int direction) {
    Setting setting = (Setting)index;
    int value = menu->host->settings.values[setting];
    host_set(menu->host, setting, wrapped(value + direction, setting_choice_count(setting)));
}

static void choose(Menu *menu, int index) {
    adjust(menu, index, 1);
}

static void open_settings(void *state, Host *host, const Route *route) {
    static const MenuKind kind = {.title = N_("Settings"),
                                  .describe = describe,
                                  .choose = choose,
                                  .adjust = adjust,
                                  .adjust_label = N_("change")};
    (void)route;
    menu_open(state, host, &kind, SETTING_COUNT);
}

const Screen SETTINGS_MENU_SCREEN = {MENU_SCREEN(Menu), .open = open_settings};
